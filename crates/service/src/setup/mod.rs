//! Changing the settings, flights, towns, hotels and photos.
