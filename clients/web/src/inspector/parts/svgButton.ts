// Makes a shape in a drawing behave as a toggle button does.
import type { JSX } from "preact";

export function svgButton(
  label: string,
  pressed: boolean,
  onPress: () => void,
): JSX.SVGAttributes<SVGGElement> {
  return {
    role: "button",
    // SVG's attributes are case-sensitive.
    tabindex: 0,
    "aria-label": label,
    "aria-pressed": pressed,
    onClick: onPress,
    onKeyDown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress();
    },
  };
}
