/** Why a local program cannot start. The command prints these, and the page shows them. */
export const startFaults = {
  command: (name: string) =>
    `The command “${name}” was not found, or may not be run. Check its spelling, install it, or give its full path.`,
  folder: (path: string) => `The working folder “${path}” does not exist.`,
  variable: (name: string) =>
    `The configuration needs a value for ${name}. Set that environment variable, and start mcp-glassbox again.`,
  system: (reason: string) => `The program could not be started: ${reason}`,
};
