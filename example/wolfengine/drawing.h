#pragma once

/// Call this once, after Engine().StartEngine().
void startWolfTrail();
