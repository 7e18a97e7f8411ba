//! Keys as terminals report them under the kitty keyboard protocol.
