// Package scenario holds all five clients to one test. Each has a small app in its own folder scenario, which takes a
// server's URL and a folder for its store, and may be killed and started again. The app:
//
//   - signs in as a guest unless it is signed in, and resumes its queue, printing "refused CODE" for any refusal;
//   - plays Pesten and then Perrengue! against bots, always with the first entry of legal. It prints "event VERSION
//     known", or the type of an event that it does not know, "reset", and "finished GAME";
//   - between the two, uploads the folder's voice.mp4, prints "uploaded voice", and sends a typed reaction;
//   - prints "state unknown" for the second match's version 1, which it is shown as a game that it has never heard of;
//   - registers a device, and prints "device fcm";
//   - asks for /v1/config, after which its token has expired, and makes three requests at once;
//   - prints "hours ahead N" by the server's clock, makes a third match, and prints "inbox 3" once it sees that.
//
// go test runs Go's. scripts/check-clients installs all five, and names their launchers in CARTEADO_TEST_CLIENTS.
package scenario
