// Packs images for the drawing benchmark, and prints them as the C target defines them. Each image on stdin is its
// width, its height, 32 colours and its slots, all as decimal numbers.
#include "exporters/runtime/packed_image.h"

#include <iostream>

namespace {

template <class Number>
std::vector<Number> readNumbers(std::size_t count) {
    std::vector<Number> numbers(count);
    for (Number& number : numbers) {
        int value = 0;
        std::cin >> value;
        number = static_cast<Number>(value);
    }
    return numbers;
}

template <class Number>
void printArray(const char* declaration, int image, std::span<const Number> numbers) {
    std::cout << "static const " << declaration << image << "[] WA_FLASH = {";
    for (const int number : numbers)
        std::cout << number << ',';
    std::cout << "};\n";
}

} // namespace

int main() {
    std::cout << "#include \"assets.h\"\n";
    wolf::Size size;
    for (int image = 0; std::cin >> size.width >> size.height; ++image) {
        const auto palette = readNumbers<std::uint16_t>(WA_SLOTS);
        const wolf::PackedImage packed = wolf::packImage(readNumbers<std::uint8_t>(size.area()), size, {});
        printArray<std::uint8_t>("uint8_t data", image, packed.bytes);
        printArray("uint16_t palette", image, std::span(palette).first(packed.paletteLength));
        std::cout << "const wa_image ASSET_" << image << " WA_FLASH = {data" << image << ", palette" << image << ", "
                  << size.width << ", " << size.height << ", 0, 0};\n";
    }
}
