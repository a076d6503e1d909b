#include "core/playtest/record_files.hpp"

#include "core/base/lists.hpp"
#include "core/formats/folders.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

constexpr std::size_t kMostRecords = 20'000;
constexpr std::size_t kMostRecordBytes = 1'000'000'000;

Result<PlayRecord> readRecordFile(const std::string& path) {
  auto record = (path == "-" ? readStandardInput() : readFile(path)).and_then(readRecord);
  if (!record) return failIn(path, record.error());
  record->path = path;
  return record;
}

}  // namespace

bool isRecordName(const std::string& lowerCaseName) {
  return lowerCaseName.find(".playtest") != std::string::npos &&
         (lowerCaseName.ends_with(".json") || lowerCaseName.ends_with(".txt"));
}

Records readRecords(const Names& paths, Scheduler& scheduler) {
  Records records;
  Names files;
  for (const std::string& path : paths) {
    const FolderListing listing = isFolder(path) ? listFolder(path, isRecordName) : FolderListing{{path}};
    append(files, listing.files);
    append(records.errors, listing.errors);
    if (listing.files.empty() && listing.errors.empty())
      records.errors.push_back({"The folder holds no " + std::string(kRecordSuffix) + " files.", path});
  }
  std::size_t bytes = 0;
  for (const std::string& file : files) bytes += std::min(sizeOfFile(file), kLargestRecord);
  if (files.size() > kMostRecords || bytes > kMostRecordBytes)
    return {.errors = {
                {"A review takes at most 20,000 records, and 1 GB in all. None was read.", paths.front()}}};

  std::vector<Result<PlayRecord>> read(files.size());
  scheduler.forEach(files.size(), [&](std::size_t index) { read[index] = readRecordFile(files[index]); });
  for (Result<PlayRecord>& record : read) {
    if (record) records.all.push_back(std::move(*record));
    if (!record) records.errors.push_back(record.error());
  }
  records.repeats = dropRepeats(records.all);
  return records;
}

}  // namespace parsmith
