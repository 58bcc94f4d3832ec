paths:
  /v1/auth/email-code:
    post:
      operationId: sendEmailCode
      tags: [Accounts]
      summary: Mail a one-time code
      description: |
        The code has 8 digits, works once and allows 5 guesses. The answer and the mail are the same whether or not the
        address has an account. After 5 codes in an hour, whoever asked for them, an address gets one of 16 digits that wrong
        guesses do not wear out. That is mailed once in 10 minutes; in between, the latest mail is the one to use.
        The mail's language follows `?locale=`, then `Accept-Language`.
      security: []
      x-rate: mail
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EmailCodeRequest'}}}
      responses:
        '202': {description: A code is on its way or in the inbox., content: {application/json: {schema: {$ref: '#/components/schemas/EmailCodeSent'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/sign-in:
    post:
      operationId: signInWithIdentity
      tags: [Accounts]
      summary: Sign in with Apple, Google, a mailed code or a transfer code
      description: |
        An identity without an account gets a new one. To keep a guest's matches, use `POST /v1/me/identities` instead.
        A bad credential is 422 `wrong_code` or `invalid_id_token`, a provider that the operator has not set up is 422
        `provider_not_configured`, and one that is down is 503. The identity of a banned account is 403 `banned`, also
        once that account is deleted.
      security: []
      x-rate: sign-in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SignInRequest'}}}
      responses:
        '200': {description: Signed in., content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/transfer-codes:
    post:
      operationId: createTransferCode
      tags: [Accounts]
      summary: Get a code that signs me in on another device
      description: |
        It works once and for ten minutes, as the credential `{"provider": "transfer", "code": …}`, for guests too.
        My five latest work. Ending another of my sign-ins takes them all back.
      responses:
        '201': {description: The code., content: {application/json: {schema: {$ref: '#/components/schemas/TransferCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/apple/notifications:
    post:
      operationId: receiveAppleNotification
      tags: [Accounts]
      summary: Where Apple reports a change to an Apple Account
      description: |
        For Apple's servers, not for apps. `consent-revoked` ends the player's sign-ins and keeps the identity.
        `account-deleted` unlinks it, and ends the sign-ins if the player has another way in. Other events, unknown people
        and repeats change nothing, and are 200 too. A payload that Apple has not signed for one of our clients is 400.
      security: []
      x-rate: address
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/AppleNotification'}}}
      responses:
        '200': {description: Dealt with., content: {application/json: {schema: {type: object, example: {}}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/identities:
    get:
      operationId: listIdentities
      tags: [Accounts]
      summary: The ways into my account
      description: A guest has none.
      responses:
        '200': {description: At most one per provider., content: {application/json: {schema: {$ref: '#/components/schemas/IdentityList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: linkIdentity
      tags: [Accounts]
      summary: Link Apple, Google or an email address to my account
      description: |
        An identity that has another account is 409 `identity_in_use`. Nothing is merged, and the credential is not used up,
        so the same one can go to `POST /v1/auth/sign-in` to switch to that account. A second identity of one provider is
        409 `provider_already_linked`. A bad credential is refused as it is at sign-in.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Credential'}}}
      responses:
        '200': {description: Linked., content: {application/json: {schema: {$ref: '#/components/schemas/Identity'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/identities/{provider}:
    delete:
      operationId: unlinkIdentity
      tags: [Accounts]
      summary: Unlink an identity
      description: Open sign-ins go on. With the last identity gone, the player is a guest again.
      parameters:
        - {name: provider, in: path, required: true, schema: {type: string}, example: email}
      responses:
        '204': {description: Unlinked.}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    EmailCodeRequest:
      type: object
      required: [email]
      properties:
        email: {type: string}
      example: {email: ana@example.com}
    EmailCodeSent:
      type: object
      required: [expires_in, digits]
      properties:
        expires_in: {type: integer, description: For how many seconds the code works at least.}
        digits: {type: integer, description: "The code's length: 8, or 16."}
      example: {expires_in: 600, digits: 8}
    Credential:
      type: object
      description: Proof of an identity. It works once.
      required: [provider]
      properties:
        provider: {type: string, description: "`email`, `apple` or `google`, or `transfer`, which signs in and cannot be linked."}
        email: {type: string, description: "`email`: the address that the code went to."}
        code: {type: string, description: "`email`, `transfer`: the code. Spaces and dashes are ignored."}
        id_token: {type: string, description: "`apple`, `google`: the provider's identity token."}
        nonce: {type: string, description: "`apple`, `google`: 16 to 256 random characters. An SDK may keep them for several sign-ins, since it is the token that works once. The provider was given these, or their SHA-256 in hex."}
        authorization_code: {type: string, description: "`apple`: it came with the token, and lets a deletion revoke the grant."}
        redirect_uri: {type: string, description: "`apple` in a browser: the one that Apple was given."}
      example: {provider: email, email: ana@example.com, code: "48203917"}
    TransferCode:
      type: object
      required: [code, expires_at]
      properties:
        code: {type: string, description: "Case, spaces and dashes do not matter."}
        expires_at: {type: string, format: date-time}
      example: {code: K7QM-2XPA-9TDE-4WHC, expires_at: "2027-01-01T10:10:00Z"}
    AppleNotification:
      type: object
      required: [payload]
      properties:
        payload: {type: string, description: A JWT that Apple has signed.}
      example: {payload: eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl}
    SignInRequest:
      type: object
      required: [credential]
      properties:
        credential: {$ref: '#/components/schemas/Credential'}
        display_name: {type: string, description: For a new account only. One is made up if it is absent.}
        locale: {type: string, description: For a new account only.}
        existing_only: {type: boolean, description: "Answer 404 `no_account` instead of creating one, as on a deletion page."}
      example: {credential: {provider: email, email: ana@example.com, code: "48203917"}, display_name: Ana}
    Identity:
      type: object
      required: [provider, linked_at]
      properties:
        provider: {type: string}
        email: {type: string, description: "Only for `email`: no address is kept from Apple or Google."}
        subject: {type: string, description: "Only for `studio`, which the studio's own server signs in: its id of the account."}
        linked_at: {type: string, format: date-time}
      example: {provider: email, email: ana@example.com, linked_at: "2027-01-01T10:00:00Z"}
    IdentityList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Identity'}}
      example: {items: []}
