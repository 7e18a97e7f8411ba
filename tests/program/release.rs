//! What the first release asked, printed and stored, which every later one keeps.
