// Sucrase ships these types apart from the code. Its CommonJS build is the one that Node can load too.
declare module 'sucrase/dist/index.js' {
  export * from 'sucrase';
}

declare module 'sucrase/dist/parser/index.js' {
  export * from 'sucrase/dist/types/parser/index';
}
