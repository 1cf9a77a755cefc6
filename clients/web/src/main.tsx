import { render } from "preact";
import "./styles/theme.css";
import "./styles/base.css";
import { App } from "./app/App";

// Balloons are fitted to their text, and signs are lettered on a canvas, so the fonts come first.
await Promise.allSettled([...document.fonts].map((font) => font.load()));
render(<App />, document.body);
