declare module 'util/util.js' {
  const port: Partial<typeof import('node:util')>;
  export default port;
}

declare module '@pkgjs/parseargs' {
  export { parseArgs } from 'node:util';
}
