// The inspector shows an author why a story goes as it does. It only reads.
import { h, render } from "preact";
import type { Api } from "../api";
import { Inspector } from "./Inspector";
import "./inspector.css";

export interface InspectorOptions {
  api: Api;
  /** `communities/ID`. */
  community: string;
}

export function mountInspector(root: HTMLElement, options: InspectorOptions): { dispose(): void } {
  render(h(Inspector, options), root);
  return { dispose: () => render(null, root) };
}
