#include "core/playtest/page_data.hpp"

#include <zlib.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/lists.hpp"
#include "core/formats/level_writer.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"
#include "core/play/stars.hpp"
#include "core/playtest/record.hpp"

namespace parsmith {
namespace {

using PageJson = nlohmann::ordered_json;

std::string base64Of(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= three.size() ? kDigits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

std::string textOfJson(const PageJson& json) {
  return json.dump(-1, ' ', false, PageJson::error_handler_t::replace);
}

// The page has each game's rules once.
std::string boardForPage(const Level& level) {
  PageJson board = PageJson::parse(writeLevel(level.kind->forPlayers(level)));
  board.erase(kRulesKey);
  return textOfJson(board);
}

}  // namespace

std::string levelsForPage(const PlaytestPack& pack, const std::vector<std::optional<int>>& pars) {
  PageJson data{
      {"title", pack.title},
      {"ending", pack.ending},
      {"limits", {{"events", kMostEventsALevel}, {"name", kLongestPlayerName}, {"comment", kLongestComment}}},
      {"regions", PageJson::array()}};
  for (const Region& region : pack.regions) {
    if (!region.entries.empty() || region.starsToEnter > 0)
      data["regions"].push_back(
          {{"name", region.name}, {"starsToEnter", region.starsToEnter}, {"size", region.entries.size()}});
  }
  std::vector<const Kind*> kinds;
  for (std::size_t i = 0; i < pack.levels.size(); ++i) {
    const PlaytestLevel& entry = pack.levels[i];
    const Kind& kind = *entry.level.kind;
    const Schema& schema = kind.schema();
    const auto known = std::ranges::find_if(
        kinds, [&](const Kind* other) { return other->id() == kind.id() && other->rules() == kind.rules(); });
    data["levels"].push_back({{"file", entry.file},
                              {"title", entry.title},
                              {"fingerprint", entry.fingerprint},
                              {"teaching", entry.teaching},
                              {"par", pars[i] ? PageJson(*pars[i]) : nullptr},
                              {"twoStars", twoStarCost(schema, pars[i].value_or(0))},
                              {"kind", known - kinds.begin()},
                              {"board", boardForPage(entry.level)}});
    if (known != kinds.end()) continue;
    kinds.push_back(&kind);
    data["kinds"].push_back({{"id", kind.id()},
                             {"unit", schema.unit},
                             {"help", schema.forPlayers},
                             {"rules", kind.rulesForPlayers()}});
  }
  return textOfJson(data);
}

std::string skinForPage(const Skin& skin, int longestSide) {
  PageJson data{{"title", skin.settings.title},
                {"colours", PageJson::object()},
                {"slotColours", PageJson::object()},
                {"pictures", PageJson::array()},
                {"sounds", PageJson::object()}};
  for (const auto& [name, colour] : skin.settings.colours) data["colours"][name] = textOf(colour);
  for (const auto& [slot, colour] : skin.look().colours) data["slotColours"][slot] = colour.rgb;
  for (const auto& [slot, picture] : skin.pictures)
    data["pictures"].push_back(
        {{"slot", slot}, {"isSharp", picture.isSharp}, {"png", base64Of(pngOf(picture, longestSide))}});
  for (const auto& [name, bytes] : skin.sounds) data["sounds"][name] = base64Of(bytes);
  return textOfJson(data);
}

std::string packedForPage(std::string_view text) {
  constexpr int kWithGzipHeader = 16;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(text.data()),
                  .avail_in = static_cast<uInt>(text.size())};
  if (deflateInit2_(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + kWithGzipHeader, MAX_MEM_LEVEL,
                    Z_DEFAULT_STRATEGY, ZLIB_VERSION, sizeof stream) != Z_OK)
    throw std::bad_alloc();
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return base64Of(packed);
}

}  // namespace parsmith
