import { grouped } from '../numbers';

export const consoleText = {
  run: 'Run',
  runAgain: 'Run again',
  stop: 'Stop',
  running: 'Running',
  stopped: 'Stopped',
  exited: (code: number) => `Exited with code ${code}`,
  models: { scripted: 'Scripted model', claude: 'Claude', you: 'You are the model', openai: 'Your endpoint' },
  spent: (requests: number, most: number) => `${requests} of ${most} requests`,
  empty: 'A host program is an MCP client that you can edit',
  emptyHelp: 'Its output appears here. The inspector draws what it says to servers and to the model.',
  output: 'Output of the program',
  input: 'Type a line for stdin',
  send: 'Send',
  endInput: 'End the input',
  suggestions: 'Questions that the scripted model can answer',
  yourTurn: 'The program is waiting for the model, and that is you. Answer in the Chat tab.',
  consent: (model: string) => `This program asks for a model. Let it use ${model}?`,
  cap: (requests: number, tokensIn: number, tokensPerReply: number) =>
    `That spends your key, which the program never sees. This run gets at most ${requests} requests, about ${grouped(tokensIn)} tokens sent in all, and ${grouped(tokensPerReply)} tokens in each reply.`,
  allow: 'Allow for this run',
  useScripted: 'Use the scripted model',
};
