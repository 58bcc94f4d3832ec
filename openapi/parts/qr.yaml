paths:
  /v1/invites/{code}/qr:
    get:
      operationId: getInviteQR
      x-bulk: true
      tags: [Matches]
      summary: An invite's link as a QR code
      description: It holds the match's `invite_url`. It needs no sign-in, so its address can be an image's source.
      security: []
      x-rate: invite
      parameters: [{$ref: '#/components/parameters/InviteCode'}]
      responses:
        '200':
          description: Black on white, with its margin, at twelve pixels a square.
          content: {image/png: {schema: {type: string, format: binary}}}
        default: {$ref: '#/components/responses/Problem'}
