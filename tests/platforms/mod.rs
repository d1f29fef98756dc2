//! What holds on every platform, written once and run on each; and games between two of them.

mod across;
mod forgetting;
mod invitations;
mod quiz_nights;
mod scenarios;
mod seeks;
mod stage;
mod studies;
mod votes;
