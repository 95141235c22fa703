// The bytes of a small PNG, in base64. From a file, you would get them with:
// (await readFile('swatch.png')).toString('base64')
export const SWATCH =
  'iVBORw0KGgoAAAANSUhEUgAAAGAAAAAwCAIAAABhdOiYAAAAaklEQVR42u3QMQ0AIAwAsMlBCQ9ekMONkt0oQA8qdpA0qYJGnlnq7l5qjVYqBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJOiPoAf4IVel13JWcwAAAABJRU5ErkJggg==';
