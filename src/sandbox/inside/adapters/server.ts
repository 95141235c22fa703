// The SDK's server package, whose own entry file holds what a server on stdio seldom needs. That file loads on first use.
export * from '@modelcontextprotocol/server';
export {
  createMcpHandler,
  createRequestStateCodec,
  DEFAULT_MAX_REQUEST_BODY_SIZE,
  fromJsonSchema,
  hostHeaderValidationResponse,
  isLegacyRequest,
  legacyStatelessFallback,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
  readRequestBody,
  validateHostHeader,
  validateOriginHeader,
  WebStandardStreamableHTTPServerTransport,
} from 'later:server/whole';
