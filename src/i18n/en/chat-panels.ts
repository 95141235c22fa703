export const chatPanels = {
  key: {
    title: 'Use Claude',
    intro:
      'Your browser calls Anthropic’s API directly, and the key goes nowhere else. Servers never see it, and it is in no trace, export or link. Anthropic bills you for what you use.',
    label: 'Anthropic API key',
    get: 'Get a key',
    kept: (ending: string) => `A key ending in ${ending} is saved. Leave this empty to keep it.`,
    remember: 'Remember on this device',
    rememberHelp: 'Otherwise it is kept for this tab only. Leave this off on a shared computer.',
    save: 'Save and use Claude',
    forget: 'Forget key',
    forgotten: 'The key was removed from this browser.',
    missing: 'Paste a key first.',
    odd: 'This is not a key: it holds a space or a character that keys never have. Copy it again.',
    insecureTitle: 'Keys cannot be entered on this page',
    insecure:
      'It came over plain http, so anyone on the network could change it and read your key. Open the app over https or on localhost. The scripted model and “Be the model” work here.',
    model: 'Claude model',
  },
  endpoint: {
    title: 'Use an OpenAI-compatible endpoint',
    intro:
      'The servers stay as they are: only the model changes. This key goes to this address and no other.',
    address: 'Base URL',
    addressHelp: 'For Ollama, start it with OLLAMA_ORIGINS set to this page’s origin:',
    key: 'API key, if it needs one',
    model: 'Model',
    list: 'List models',
    found: (count: number) => `Models found: ${count}. Pick one, or type a name.`,
    save: 'Save and use',
    forget: 'Forget endpoint',
    badAddress:
      'Enter an http or https address with no user name, password or query, such as http://localhost:11434/v1.',
    plainKey: 'A key is sent only over https, or to this computer.',
    anthropicKey: 'That is an Anthropic key, and it goes only to Anthropic. Choose “Use Claude” for it.',
    noModel: 'Enter the name of a model.',
  },
  approval: {
    why: 'The model only asks. The call runs if you allow it.',
    untrusted: 'It calls itself read-only, but a remote or shared server’s word is not taken for that.',
    changed: 'This tool’s definition has changed since you approved it',
    definition: 'What the model was told about this tool',
    once: 'Allow once',
    always: 'Always allow this tool',
    deny: 'Deny',
  },
  tools: {
    title: 'Tools offered to the model',
    none: 'No running server has a tool.',
    estimate: (count: string) =>
      `These definitions go with every request, and add about ${count} tokens to it.`,
    counted: (count: string) =>
      `These definitions go with every request. Anthropic counts ${count} tokens for them.`,
    cost: (count: string) => `≈ ${count} tokens`,
    offer: (name: string) => `Offer ${name}`,
    readOnly: 'Read-only: runs without asking',
    remembered: 'Always allowed',
    asks: 'Asks first',
    revoke: 'Ask again',
    definition: 'As the model gets it',
  },
  activity: {
    none: 'Every tool call of this conversation will be listed here, with who allowed it.',
    columns: ['Time', 'Call', 'Decision', 'Outcome'],
    permits: {
      once: 'You allowed it once',
      always: 'You allowed it always',
      remembered: 'Allowed earlier',
      readOnly: 'Read-only, not asked',
    },
    denied: 'You denied it',
    undecided: 'None',
    more: 'Show older calls',
  },
  settings: {
    system: 'System prompt',
    systemHelp:
      'Sent before every question, followed by each server’s own instructions. The scripted model ignores it.',
    reset: 'Restore the default',
    rounds: 'Most rounds per question',
    roundsHelp: (most: number) => `A round is one request to the model. From 1 to ${most}.`,
  },
  picker: {
    prompts: 'Prompts · chosen by you',
    resources: 'Resources · attached by the application',
    noPrompts: 'No running server has such a prompt. The travel server has one.',
    noResources: 'No running server has such a resource. The travel server has some.',
    template: 'template',
    use: 'Add to the question',
    attach: 'Attach',
  },
  human: {
    title: 'You are the model',
    help: 'This request is all that you know. Ask for tools, or answer.',
    system: 'System prompt',
    earlier: (count: number) => `Earlier messages (${count})`,
    whole: 'The whole request, as JSON',
    tools: 'Tools that you may ask for',
    noTools: 'No tools are offered.',
    add: (name: string) => `Ask for ${name}`,
    text: 'Your reply',
    answer: 'Give this answer',
    call: (count: number) =>
      count === 1 ? 'Ask the host for this call' : `Ask the host for these ${count} calls`,
    anyway: 'Send it anyway',
  },
  retry: (seconds: number, attempt: number, of: number) =>
    `Trying again in ${seconds} s (${attempt} of ${of}).`,
  endings: {
    stopped: 'Stopped.',
    truncated:
      'The reply was cut off at its length limit, so no tool that it asked for was run. Ask for less at once.',
    contextFull:
      'The conversation has filled the model’s context. The next question is sent without what came before.',
    malformed: 'The model wrote a tool call that could not be read, so nothing was run. Ask again.',
    roundLimit:
      'The model was still asking for tools at the limit of rounds for one question. Tell it to go on, or raise the limit.',
    refused: 'The model declined to answer. This question is left out of later requests.',
  },
  failures: {
    key: [
      'The key was not accepted',
      'It is mistyped, revoked or expired. Copy it again, or create a new one.',
    ],
    browser: [
      'This organisation forbids calls from a browser',
      'The key itself may be fine. Use a key from an organisation that allows CORS requests; those with zero data retention do not.',
    ],
    credit: [
      'The account has no credit left',
      'Add credit or raise the spending limit in the provider’s billing settings.',
    ],
    permission: [
      'This key may not do that',
      'Choose another model, or check what the key’s workspace is allowed.',
    ],
    model: ['The model was not found', 'It is retired, misspelt or not open to this key. Choose another.'],
    tooLong: [
      'The conversation is too long',
      'The next question is sent without what came before. If that fails too, attach less or switch some tools off.',
    ],
    rejected: [
      'The API refused the request',
      'This question is left out of later requests. The exact request shows what was sent.',
    ],
    rateLimit: ['The rate limit was reached', 'Wait a minute, then ask again.'],
    overloaded: ['The API is overloaded', 'Wait a little, or choose another model.'],
    server: ['The API had an error of its own', 'Nothing is wrong with your question. Ask again.'],
    offline: [
      'The API could not be reached',
      'Check your connection, and any proxy or extension that may block it.',
    ],
    interrupted: ['The reply broke off', 'The connection was lost on the way. Ask again.'],
    other: ['The question could not be answered', 'Mend what the message below names, then ask again.'],
  },
  endpointOffline:
    'Check that it is running, that the address is right, and that it allows this page’s origin (CORS).',
  adapted: 'Adapted for the model',
  adaptations: {
    renamed: (name: string) =>
      `Offered as ${name}: a model’s tool names are unique and use only letters, digits, _ and -.`,
    propertyRenamed: (names: string) => `A property was renamed, and is renamed back in each call: ${names}.`,
    rootMerged: (keywords: string) =>
      `${keywords} at the root was merged into one object, and the rule moved to the description.`,
    refInlined: () => '$ref was replaced by what it points to.',
    refCut: (ref: string) => `${ref} is recursive, external or too large, so it is only described.`,
    keywordRemoved: (keyword: string) => `${keyword} was removed from the schema.`,
    dialect: (keyword: string) => `${keyword} was rewritten for JSON Schema 2020-12.`,
    toolRefused: (name: string) => `The API refused the tool ${name}, so it was left out.`,
    asText: (type: string) => `${type} was sent as text.`,
    described: (type: string) => `The model cannot take this ${type}, so it was described in words.`,
    imageType: (types: string) => `The image’s type was corrected from its bytes: ${types}.`,
    truncated: (sizes: string) => `The text was cut short: ${sizes} characters were sent.`,
    structured: () => 'structuredContent was added as JSON text.',
    movedToUser: (type: string) =>
      `An assistant message cannot hold this ${type}, so it went in a user message.`,
    userAdded: (text: string) => `A request begins and ends with a user message, so “${text}” was added.`,
  },
};
