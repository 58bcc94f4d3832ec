name: carteado
description: A client for Carteado, with token refresh, a durable queue of moves and streams that resume.
version: 2.0.0
publish_to: none
environment:
  sdk: ^3.7.0
