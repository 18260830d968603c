#pragma once

#include "apps/jigsaw/picture/libraries.hpp"
#include "apps/jigsaw/picture/reader.hpp"

#include <memory>
#include <string>

namespace tumblegrid::jigsaw {

/// A step of a libvips pipeline, which keeps the steps before it alive.
using Image = std::shared_ptr<VipsImage>;

/// What libvips has complained of since it was last asked.
Unreadable takeVipsError();

/// Throws takeVipsError() for null.
Image owned(VipsImage* image);

/// Runs an operation of the form `operation(input, &output, arguments..., NULL)`.
template <class Operation, class... Arguments>
Image applied(Operation operation, const Image& input, Arguments... arguments) {
    VipsImage* output = nullptr;
    return owned(operation(input.get(), &output, arguments..., nullptr) == 0 ? output : nullptr);
}

/// An sRGB image of bytes in memory, whose pixels are yet to be filled in.
Image blankImage(Size size, int bands);

/// Of an image of bytes whose colours have been multiplied by its alpha.
Image unpremultiplied(const Image& image);

/// What Reader::read gives, of an image in any colour space. `size` is the file's own, before any turn.
Picture developed(const Image& source, Size size, const ReadRequest& wanted);

/// The size of a picture once it is turned as that EXIF orientation asks.
inline Size uprightSize(Size stored, int orientation) {
    return orientation >= 5 && orientation <= 8 ? Size{stored.height, stored.width} : stored;
}

} // namespace tumblegrid::jigsaw
