declare module 'virtual:typings' {
  const packages: Record<
    string,
    { needs: string[]; load: () => Promise<{ default: Record<string, string> }> }
  >;
  export default packages;
}
