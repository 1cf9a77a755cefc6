// The links of an explanation, with causes before their effects.
import type { JSX } from "preact";
import { Link_Layer as Layer, type Explanation, type Link } from "../../api";
import { Sentence } from "./Sentence";
import { layerName } from "./terms";

interface ChainProps {
  explanation: Explanation;
  onTrace: (turn: bigint) => void;
}

export function Chain({ explanation, onTrace }: ChainProps): JSX.Element {
  const leads = leadsOf(explanation);
  return (
    <ol class="chain">
      {explanation.links.map((link) => (
        <li>
          <span class="layer">{layerName(link.layer)}</span>
          <p title={figuresOf(link)}>
            {quotesSpeech(link) ? link.sentence : <Sentence text={link.sentence} />}
          </p>
          <div class="origin">
            {link.file && <span>{link.line > 0 ? `${link.file}:${link.line}` : link.file}</span>}
            {leads.includes(link) && (
              <button type="button" class="shortcut" onClick={() => onTrace(link.turnNumber)}>
                Why turn {String(link.turnNumber)}?
              </button>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The first link from each earlier turn. */
function leadsOf({ links, turnNumber: turn }: Explanation): Link[] {
  // What she weighed for this turn bears the number of the one before, but is no part of that.
  const earlier = links.filter(
    ({ layer, turnNumber }) =>
      turnNumber > 0n && turnNumber < (layer === Layer.EVENT ? turn : turn - 1n),
  );
  return earlier.filter(
    (link) => link === earlier.find(({ turnNumber }) => turnNumber === link.turnNumber),
  );
}

/** A backtick in what somebody said is only a backtick. */
function quotesSpeech({ layer }: Link): boolean {
  return layer === Layer.EVENT || layer === Layer.ACT;
}

function figuresOf({ figures }: Link): string | undefined {
  return figures.map(({ name, value }) => `${name} = ${value}`).join("\n") || undefined;
}
