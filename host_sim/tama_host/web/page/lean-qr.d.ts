// The part of the lean-qr library that qr.js uses. `tama web` supplies the module.

type Colour = readonly [number, number, number];

export function generate(text: string): {
  toCanvas(canvas: HTMLCanvasElement, options: { on: Colour; off: Colour }): void;
};
