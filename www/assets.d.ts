// What the bundler makes of imports that are not code.

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.wasm" {
  const gzippedInBase64: string;
  export default gzippedInBase64;
}

declare module "*?worker" {
  const classicScript: string;
  export default classicScript;
}
