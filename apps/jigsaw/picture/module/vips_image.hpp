#pragma once

#include "apps/jigsaw/picture/module/reader.hpp"

#define VIPS_DISABLE_COMPAT // libvips's old names are macros, and one of them is Rect.
#include <vips/vips.h>

#include <memory>
#include <string>

namespace tumblegrid::jigsaw {

/// A step of a libvips pipeline, which keeps the steps before it alive.
using Image = std::shared_ptr<VipsImage>;

/// Starts libvips, unless it has been started. Call this before anything else here.
void startVips();

/// Returns and clears the errors that libvips has reported since the last call.
Unreadable takeVipsError();

/// Takes ownership of an image. Throws takeVipsError() if it is null.
Image owned(VipsImage* image);

/// Runs an operation of the form `operation(input, &output, arguments..., NULL)`.
template <class Operation, class... Arguments>
Image applied(Operation operation, const Image& input, Arguments... arguments) {
    VipsImage* output = nullptr;
    return owned(operation(input.get(), &output, arguments..., nullptr) == 0 ? output : nullptr);
}

/// Returns an 8-bit sRGB image in memory, whose pixels are yet to be filled in.
Image blankImage(Size size, int bands);

/// Divides the colours of an 8-bit image by its alpha, to undo premultiplication.
Image unpremultiplied(const Image& image);

/// Converts an image in any colour space to what Reader::read returns: resized, upright, cropped and in sRGB.
/// `size` is the file's own size, before any rotation.
Picture toPicture(const Image& source, Size size, const ReadRequest& request);

/// Returns the size of a picture once it is rotated as the EXIF `orientation` asks.
inline Size uprightSize(Size stored, int orientation) {
    return orientation >= 5 && orientation <= 8 ? Size{stored.height, stored.width} : stored;
}

} // namespace tumblegrid::jigsaw
