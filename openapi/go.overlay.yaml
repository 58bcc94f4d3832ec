# What keeps the Go client's types as a release has exported them, where the description has grown.
overlay: 1.0.0
info: {title: The Go client, version: "1"}
actions:
  - description: It was required, and so no pointer.
    target: $.components.schemas.PerrengueAddCommand.properties.text
    update: {x-go-type-skip-optional-pointer: true}
  - description: A struct without a name cannot gain a field.
    target: $.components.schemas.ReplayEvent.properties.cause.properties.words.properties.recording
    remove: true
