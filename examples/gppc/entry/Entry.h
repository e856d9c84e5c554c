// What the competition asks of an entry.
#ifndef ENTRY_H
#define ENTRY_H

#include "GPPC.h"

#include <string>
#include <vector>

void PreprocessMap(const std::vector<bool> &bits, int width, int height,
                   const std::string &filename);
void *PrepareForSearch(const std::vector<bool> &bits, int width, int height,
                       const std::string &filename);
bool GetPath(void *data, GPPC::xyLoc start, GPPC::xyLoc goal, std::vector<GPPC::xyLoc> &path);
std::string GetName();

#endif
