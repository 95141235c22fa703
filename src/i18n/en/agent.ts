export const agent = {
  notRunning: 'The server is not running.',
  toolGone: 'The tool was removed or switched off before it could run.',
  scripted: {
    noScript:
      'I have no script for that. I am not a language model: I only know the suggested questions. Use Claude to ask anything, or be the model yourself.',
    missingTool: (tool: string) =>
      `My script needs the tool ${tool}, and it is not on offer: it is switched off, renamed, or its server is not running.`,
    failed: (tool: string, text: string) => `${tool} did not succeed: ${text}`,
    returned: (tool: string, text: string) => `${tool} returned: ${text}`,
    unfilled: (what: string) => `My script cannot go on as written, because it could not read “${what}”.`,
  },
};
