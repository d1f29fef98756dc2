//! The Discord front end, and the only user of serenity.
