version: v2
lint:
  use: [STANDARD, COMMENTS]
  # As Google's guidelines have it, a call that gets or makes a resource returns that resource.
  except: [RPC_REQUEST_RESPONSE_UNIQUE, RPC_RESPONSE_STANDARD_NAME]
  ignore: [troupe/records] # It is no part of the API, but it must not break either.
breaking:
  use: [FILE]
