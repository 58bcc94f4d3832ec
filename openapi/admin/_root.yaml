openapi: 3.0.3
info:
  title: Carteado for the operator
  version: "1"
  license: {name: Apache-2.0}
  description: |
    For the console, for moderators' tools and for a studio's own servers. `carteado admin key create` makes the first key.
    Bodies, times, lists and problems are as in the players' API.

    - `x-roles` names the roles that may call an operation. `admin` may call all, and others get 403 `role_forbids`.
    - `x-audit` is the action that a call leaves in the audit log, or `none`.
    - No role sees a hidden card of a running match.
servers:
  - url: /
security:
  - key: []
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: An operator's key. A player's token is refused.}
