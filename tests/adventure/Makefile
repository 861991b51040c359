WOLFASSET_EXPORT ?= wolfasset-export

build/scene: scene.c engine.h build/lighthouse_assets.h
	"$(CC)" -std=c99 -pedantic -Wall -Werror -Ibuild scene.c -o $@

build/lighthouse_assets.h: assets/index.json
	"$(WOLFASSET_EXPORT)" manifest assets/index.json --out $@ --depfile $@.d

-include build/lighthouse_assets.h.d
