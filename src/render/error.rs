/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("the PNG could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the picture could not be compressed")]
    Compression,
    #[error("the GIF could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("the game is too long for a GIF of at most {max_bytes} bytes")]
    TooLong { max_bytes: usize },
}
