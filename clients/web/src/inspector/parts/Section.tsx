// The building blocks of a pane.
import type { ComponentChildren, JSX } from "preact";

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={props.title}>
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}

export type Tone = "good" | "bad" | "marked" | "quiet";

/** The tone only underlines what the words say. */
export function Tag(props: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return <span class={`status-tag tone-${props.tone ?? "quiet"}`}>{props.children}</span>;
}

export function Figures({ figures }: { figures: Record<string, string> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps {
  label: string;
  columns: string[];
  /** The first cell of each is its heading. */
  rows: ComponentChildren[][];
}

export function Table({ label, columns, rows }: TableProps): JSX.Element {
  return (
    <div class="scroller">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells]) => (
            <tr>
              <th scope="row">{heading}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
