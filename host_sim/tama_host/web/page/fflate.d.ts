// The part of the fflate library that zip.js uses. `tama web` supplies it, and it sets a global.

export {};

declare global {
  const fflate: {
    zipSync(files: Record<string, Uint8Array>): Uint8Array;
    unzipSync(
      zip: Uint8Array,
      options: { filter(file: { name: string; originalSize: number }): boolean },
    ): Record<string, Uint8Array>;
  };
}
