paths:
  /v1/config:
    get:
      operationId: getConfig
      tags: [Shipping]
      summary: What an app needs to know at its start
      description: |
        An app sends these three headers with every request. Once its version is below the minimum, all routes but those
        marked `x-any-version` answer 426 `upgrade_required`. A caller without `X-App-Version` is never refused.
      security: []
      x-rate: address
      x-any-version: true
      parameters:
        - {name: X-App-Id, in: header, description: The app's `app_id`. It may be left out if the server knows one app., schema: {type: string}}
        - {name: X-App-Platform, in: header, description: "`ios` or `android`.", schema: {type: string}}
        - {name: X-App-Version, in: header, description: "Numbers with dots, such as `1.4.2`.", schema: {type: string}}
      responses:
        '200': {description: The settings for this app., content: {application/json: {schema: {$ref: '#/components/schemas/AppConfig'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /.well-known/apple-app-site-association:
    get:
      operationId: getAppleAppLinks
      tags: [Shipping]
      summary: Lets iOS open an `invite_url` in the app
      security: []
      x-rate: none
      responses:
        '200': {description: In Apple's format., content: {application/json: {schema: {type: object, additionalProperties: true}}}}
  /.well-known/assetlinks.json:
    get:
      operationId: getAndroidAppLinks
      tags: [Shipping]
      summary: Lets Android open an `invite_url` in the app
      security: []
      x-rate: none
      responses:
        '200': {description: In Google's format., content: {application/json: {schema: {type: array, items: {type: object, additionalProperties: true}}}}}
components:
  schemas:
    AppConfig:
      type: object
      required: [name, min_app_version, upgrade_required, features]
      properties:
        name: {type: string, description: "What the operator calls the product. It is text, not markup."}
        notice: {type: string, description: "The operator's word to all players, in the caller's language if there is a translation. Show it as text; it may have line breaks."}
        min_app_version: {type: string, description: "`0` if any version will do."}
        upgrade_required: {type: boolean, description: The caller's `X-App-Version` is below the minimum.}
        store_url: {type: string, description: Where to get a newer version.}
        features:
          type: array
          items: {type: string}
          description: Those that are on, of `chat`, `recordings`, `sign_in_apple`, `sign_in_google`, `sign_in_email`, `terms_required` and `word_filter`.
        languages: {type: array, items: {type: string}, description: "Those that players can read, as BCP 47 tags, English first."}
        terms_url: {type: string}
        terms_version: {type: string, description: For `PUT /v1/me/terms`.}
        privacy_url: {type: string}
        support_url: {type: string, description: "How players reach the operator: a page, or a `mailto:` address."}
        apple_web_client_id: {type: string, description: "The Services ID, for signing in with Apple from a browser."}
        google_web_client_id: {type: string, description: For signing in with Google from a browser.}
      example:
        name: Cards
        min_app_version: "1.2"
        upgrade_required: false
        features: [sign_in_apple, sign_in_email]
        terms_url: https://cards.example/terms
        terms_version: "2027-01"
