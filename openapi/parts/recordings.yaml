paths:
  /v1/matches/{id}/recordings:
    post:
      operationId: uploadRecording
      tags: [Matches]
      summary: Upload a voice note or a video
      description: >-
        The file is the body, whatever its `Content-Type`: MP4 with AAC or H.264, or WebM with Opus, VP8 or VP9. Voice may
        last three minutes and have 3 MiB, and video one minute and 16 MiB. The match's `rules.recordings` must allow it.
        Its tags are stripped. Nobody hears it until a command names it in `recording`, within 24 hours.
      x-file: true
      x-bulk: true
      x-rate: recording
      parameters: [{$ref: '#/components/parameters/ID'}, {$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/octet-stream: {schema: {type: string, format: binary}}}
      responses:
        '201': {description: What the server found in it., content: {application/json: {schema: {$ref: '#/components/schemas/Upload'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/recordings/{id}:
    get:
      operationId: getRecording
      tags: [Matches]
      summary: Play a recording
      description: A `Recording`'s `url` leads here. Hand that to a player as it is; it needs no header.
      security: []
      x-file: true
      x-rate: address
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: token, in: query, required: true, schema: {type: string}}
        - {name: Range, in: header, description: One range of bytes., schema: {type: string}}
      responses:
        '200':
          description: The file.
          content:
            audio/*: {schema: {type: string, format: binary}}
            video/*: {schema: {type: string, format: binary}}
        '206':
          description: The range that was asked for.
          content:
            audio/*: {schema: {type: string, format: binary}}
            video/*: {schema: {type: string, format: binary}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Command:
      properties:
        recording: {type: string, description: "Perrengue! `tell` and `add`: the id of an upload of mine to this match. `text` is then an optional caption."}
    Upload:
      type: object
      required: [id, kind, seconds]
      properties:
        id: {type: string, format: uuid}
        kind: {type: string, description: "`voice` or `video`."}
        seconds: {type: integer, description: As the server measured it.}
      example: {id: 0198c1a2-7b3e-7c41-9d2a-5f6e8b1c4d70, kind: voice, seconds: 42}
    Recording:
      type: object
      description: A voice note or a video. It is absent once it is no longer kept.
      required: [kind, seconds, url]
      properties:
        kind: {type: string, description: "`voice` or `video`."}
        seconds: {type: integer}
        url: {type: string, description: "It needs no header, honours `Range`, and lasts an hour at least. Read the match again for a new one. In a watcher's view and in an export it is a path."}
        captioned: {type: boolean, description: "The `text` beside it is its teller's. Otherwise that only says that it is a recording."}
      example: {kind: voice, seconds: 42, url: "https://cards.example/v1/recordings/0198c1a2-7b3e-7c41-9d2a-5f6e8b1c4d70?token=q2Xr"}
    RecordingMeasure:
      type: object
      description: All that the rules knew of a recording.
      required: [kind, seconds]
      properties:
        kind: {type: string}
        seconds: {type: integer}
        silent: {type: boolean, description: It has no sound track.}
      example: {kind: video, seconds: 20, silent: true}
    AccountExport:
      properties:
        recordings:
          type: array
          items: {$ref: '#/components/schemas/ExportedRecording'}
    ExportedRecording:
      type: object
      required: [id, match_id, kind, seconds, media_type, bytes, created_at, base64]
      properties:
        id: {type: string, format: uuid}
        match_id: {type: string, format: uuid}
        kind: {type: string}
        seconds: {type: integer}
        silent: {type: boolean}
        media_type: {type: string}
        bytes: {type: integer}
        created_at: {type: string, format: date-time}
        base64: {type: array, items: {type: string}, description: "The file, in lines to be joined."}
      example:
        id: 0198c1a2-7b3e-7c41-9d2a-5f6e8b1c4d70
        match_id: 0198c1a0-11f2-7e55-8a30-2b9c7d4e6f01
        kind: voice
        seconds: 42
        media_type: audio/webm
        bytes: 6
        created_at: "2027-01-02T03:00:00Z"
        base64: [GkXfo59C]
