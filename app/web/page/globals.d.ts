declare module '*.vert' {
  const source: string;
  export default source;
}

declare module '*.frag' {
  const source: string;
  export default source;
}

// Debian 12's TypeScript is older than this.
declare const DecompressionStream: new (format: 'gzip') => TransformStream<Uint8Array, Uint8Array>;
