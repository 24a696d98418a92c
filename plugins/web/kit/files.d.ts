// The files that go into a kit are imported as text.
// SPDX-License-Identifier: LGPL-2.1-or-later

declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.gd" {
  export { default } from "*.txt";
}
declare module "*.glsl" {
  export { default } from "*.txt";
}
declare module "*.godot" {
  export { default } from "*.txt";
}
declare module "*.html" {
  export { default } from "*.txt";
}
declare module "*.lua" {
  export { default } from "*.txt";
}
declare module "*.tscn" {
  export { default } from "*.txt";
}
