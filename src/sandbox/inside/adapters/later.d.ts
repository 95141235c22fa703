declare module 'later:server/whole' {
  export * from '@modelcontextprotocol/server';
}
