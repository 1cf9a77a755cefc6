// The inspector shows an author why a story goes as it does. It never changes that story.
import { h, render } from "preact";
import { Inspector, type InspectorOptions } from "./Inspector";
import "./inspector.css";

export function mountInspector(root: HTMLElement, options: InspectorOptions): { dispose(): void } {
  render(h(Inspector, options), root);
  return { dispose: () => render(null, root) };
}
