export const explorer = {
  kinds: { tool: 'Tools', resource: 'Resources', template: 'Templates', prompt: 'Prompts' },
  chosenBy: {
    tool: 'chosen by the model',
    resource: 'chosen by the app',
    template: 'URIs to fill in',
    prompt: 'chosen by you',
  },
  search: (count: number) => `Search ${count.toLocaleString('en')} items`,
  noMatch: 'Nothing matches.',
  nothingListed: 'This server lists no tools, resources or prompts.',
  more: (count: number) => `${count.toLocaleString('en')} more…`,
  notRunning: 'The server is not running, so nothing was sent.',
};
