// What narrows a list of memories.
import type { JSX } from "preact";
import { Choice, Switch } from "../parts/Choice";

/** In seconds. */
export const periods = {
  "last minute": 60,
  "last 10 minutes": 600,
  "last hour": 3600,
  "last day": 86_400,
};

export interface Search {
  query: string;
  period: keyof typeof periods | "";
  rememberedOnly: boolean;
  highlightsOnly: boolean;
}

export const everything: Search = {
  query: "",
  period: "",
  rememberedOnly: false,
  highlightsOnly: false,
};

export function SearchForm(props: {
  search: Search;
  onChange: (search: Search) => void;
}): JSX.Element {
  const { search } = props;
  const change = (part: Partial<Search>): void => props.onChange({ ...search, ...part });
  return (
    <div class="toolbar" role="search">
      <input
        type="search"
        aria-label="Search memories"
        placeholder="Words, a feeling or a place"
        value={search.query}
        onInput={(event) => change({ query: event.currentTarget.value })}
      />
      <Choice
        label="From"
        any="any time"
        options={Object.keys(periods) as Search["period"][]}
        value={search.period}
        onChange={(period) => change({ period })}
      />
      <Switch
        label="Not forgotten"
        on={search.rememberedOnly}
        onChange={(rememberedOnly) => change({ rememberedOnly })}
      />
      <Switch
        label="Highlights"
        on={search.highlightsOnly}
        onChange={(highlightsOnly) => change({ highlightsOnly })}
      />
    </div>
  );
}
