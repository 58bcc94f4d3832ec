paths:
  /v1/admin/webhooks:
    get:
      operationId: adminListWebhooks
      tags: [Webhooks]
      summary: The webhooks, the oldest first
      x-roles: [admin]
      x-audit: none
      responses:
        '200': {description: All of them., content: {application/json: {schema: {$ref: '#/components/schemas/WebhookList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: adminCreateWebhook
      tags: [Webhooks]
      summary: Add a webhook
      description: >-
        Only this answer has the secret, and that to a retry with the same `Idempotency-Key`. There can be 20. docs/webhooks.md
        describes the messages.
      x-roles: [admin]
      x-audit: webhook.create
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/WebhookRequest'}}}
      responses:
        '201': {description: The webhook with its secret., content: {application/json: {schema: {$ref: '#/components/schemas/Webhook'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}:
    delete:
      operationId: adminDeleteWebhook
      tags: [Webhooks]
      summary: Delete a webhook, with what it has yet to get
      x-roles: [admin]
      x-audit: webhook.delete
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Deleted.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}/ping:
    post:
      operationId: adminPingWebhook
      tags: [Webhooks]
      summary: Send a webhook a message of the type `ping`
      x-roles: [admin]
      x-audit: webhook.ping
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '202': {description: It is on its way., content: {application/json: {schema: {$ref: '#/components/schemas/Delivery'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}/deliveries:
    get:
      operationId: adminListDeliveries
      tags: [Webhooks]
      summary: A webhook's deliveries of the last seven days, the newest first
      x-roles: [admin]
      x-audit: none
      parameters:
        - $ref: '#/components/parameters/ID'
        - {name: status, in: query, description: "Only `pending`, `delivered` or `failed` ones.", schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/DeliveryList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}/deliveries/{delivery}/retry:
    post:
      operationId: adminRetryDelivery
      tags: [Webhooks]
      summary: Send a delivery again
      description: Whatever became of it, it gets an attempt now and a day of retries, under the same `webhook-id`.
      x-roles: [admin]
      x-audit: webhook.retry
      parameters:
        - $ref: '#/components/parameters/ID'
        - {name: delivery, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '202': {description: It is on its way., content: {application/json: {schema: {$ref: '#/components/schemas/Delivery'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    WebhookRequest:
      type: object
      required: [url, events]
      properties:
        url: {type: string, description: "`https://` or `http://`, without a user or password. Redirects are not followed."}
        events: {type: array, items: {type: string}, description: Some of the `events` that the list of webhooks names.}
      example: {url: "https://studio.example/hooks/carteado", events: [match.finished]}
    Webhook:
      type: object
      required: [id, url, events, created_at, pending]
      properties:
        id: {type: string, format: uuid}
        url: {type: string}
        events: {type: array, items: {type: string}}
        created_at: {type: string, format: date-time}
        pending: {type: integer, description: How many deliveries are still being tried.}
        last_attempt: {$ref: '#/components/schemas/DeliveryAttempt'}
        secret: {type: string, description: "`whsec_…`, which signs its messages. Only when it is made."}
      example:
        id: 0194f1c4-11aa-7b02-9c3d-6e0f8a1b2c3d
        url: https://studio.example/hooks/carteado
        events: [match.finished]
        created_at: "2027-01-01T10:00:00Z"
        pending: 0
    WebhookList:
      type: object
      required: [items, events]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
        events: {type: array, items: {type: string}, description: All that a webhook can ask for.}
      example: {items: [], events: [match.finished, match.voided, player.deleted, report.created]}
    Delivery:
      type: object
      required: [id, event, about, status, attempts, created_at]
      properties:
        id: {type: string, format: uuid, description: Its `webhook-id` header.}
        event: {type: string}
        about: {type: string, format: uuid, description: "The match, player or report that the event's first word names."}
        status: {type: string, description: "`pending`, `delivered`, or `failed` after a day of retries."}
        attempts: {type: integer, description: "Since it was made, or was last sent again."}
        created_at: {type: string, format: date-time}
        last_attempt: {$ref: '#/components/schemas/DeliveryAttempt'}
        next_attempt_at: {type: string, format: date-time, description: "At the earliest, while it is pending."}
      example:
        id: 0194f1c5-22bb-7c13-8d4e-7f109b2c3d4e
        event: match.finished
        about: 0194f1c3-02d1-7b6a-8c11-5e9a7d40f2b3
        status: delivered
        attempts: 1
        created_at: "2027-01-01T10:00:00Z"
        last_attempt: {at: "2027-01-01T10:00:01Z", ok: true, response_status: 204}
    DeliveryAttempt:
      type: object
      required: [at, ok]
      properties:
        at: {type: string, format: date-time}
        ok: {type: boolean}
        response_status: {type: integer, description: If the endpoint answered.}
        error: {type: string, description: "Why it failed, in English."}
      example: {at: "2027-01-01T10:00:01Z", ok: false, response_status: 503, error: the answer was 503}
    DeliveryList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
        next_cursor: {type: string}
      example: {items: []}
