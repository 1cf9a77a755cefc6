// How the inspector writes acts, numbers and times. Names stay as the author spelt them.
import type { Duration } from "@bufbuild/protobuf/wkt";
import { secondsOf, type Act, type Argument, type Fact } from "../api";

const secondsInMinute = 60;
const secondsInHour = 3600;
const secondsInDay = 86_400;

/** Such as `make_up(Ann)`, as in a scenario. */
export function applied(name: string, values: Argument[]): string {
  return values.length > 0 ? `${name}(${values.map(({ value }) => value).join(", ")})` : name;
}

/** An act without its actor. */
export function deed(act: Act | undefined): string {
  if (!act) return "";
  const manner = act.manner && act.manner !== "plain" ? ` ${act.manner}` : "";
  return applied(act.action, act.arguments) + manner;
}

export function assignment({ name, arguments: names, value: { value } }: Fact): string {
  const key = names.length > 0 ? `${name}(${names.join(", ")})` : name;
  if (typeof value === "number") return `${key} = ${decimal(value, 2)}`;
  return `${key} = ${value === "" || value === undefined ? "none" : value}`;
}

/** The `ID` of `communities/ID`. */
export function idOf(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

export function spaced(name: string): string {
  return name.replaceAll("_", " ");
}

/** With a true minus sign, and none before what rounds to 0. */
export function decimal(value: number, digits = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function grouped(count: number | bigint): string {
  return count.toLocaleString("en");
}

export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? one : many}`;
}

/** Story time, such as `4:05`, `1:04:05` or `day 3, 1:04:05`. */
export function clock(time: Duration | undefined): string {
  const total = Math.floor(secondsOf(time));
  if (total < 0) return "before the story";
  const padded = (part: number): string => String(part).padStart(2, "0");
  const days = Math.floor(total / secondsInDay);
  const hours = Math.floor((total % secondsInDay) / secondsInHour);
  const minutes = Math.floor((total % secondsInHour) / secondsInMinute);
  const seconds = padded(total % secondsInMinute);
  if (total < secondsInHour) return `${minutes}:${seconds}`;
  return `${days > 0 ? `day ${grouped(days + 1)}, ` : ""}${hours}:${padded(minutes)}:${seconds}`;
}

/** For a drawing, where text cannot wrap. The end is kept, since numbered names differ there. */
export function clipped(name: string, length: number): string {
  const letters = [...name];
  if (letters.length <= length) return name;
  const head = Math.floor((length - 1) / 2);
  return [...letters.slice(0, head), "…", ...letters.slice(head + 1 - length)].join("");
}
