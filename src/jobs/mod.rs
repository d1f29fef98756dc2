//! What happens later: the AI's queue, deadlines and the outbox.

mod delivery;

pub use delivery::{Address, Delivery, DeliveryError, Responder};
