.PHONY: test tools lint test-rust test-chaos test-web test-cluster test-pages format api dev bench bench-search bench-table bench-awards chaos dist

# Every recipe that needs the site builds it itself, and a debug server reads it from web/dist.
export ENCAN_SKIP_SITE = 1
WEB = npm --prefix web run --silent
SERVER_TESTS = cargo test --locked --workspace --test server --
NODE_MODULES = web/node_modules/.package-lock.json
BIOME_ELSEWHERE = for dir in loadtest/peers scripts/geography scripts/record-store; do (cd $$dir && ../../web/node_modules/.bin/biome check $(1)) || exit; done

## Installs what is missing, then runs every check and every test.
test: tools lint test-rust test-chaos test-web

tools:
	scripts/install-test-tools

$(NODE_MODULES): web/package-lock.json
	npm --prefix web ci --include=dev

lint: $(NODE_MODULES)
	cargo fmt --all --check
	$(WEB) lint
	$(call BIOME_ELSEWHERE,--error-on-warnings)
	$(WEB) typecheck
	cargo clippy --locked --workspace --all-targets -- --deny warnings

## These try the network, mail or files, and reach the database only as other tests do.
ONLY_ON_SQLITE = access:: baskets::factur_x brand:: demo:: differences:: floods:: https::certificates https::connections import::rows mail:: \
	site:: socket_limits:: sockets:: subscriptions:: when_the_caller_hangs_up
## These take minutes, and try the same code on either database.
ONLY_ON_POSTGRES = when_the_server_is_killed every_writing_route_called_twice

## The server's tests run on SQLite, then on PostgreSQL; with BOTH=1, those above do too. They mostly wait, so more
## run than there are cores. ENCAN_TEST_DATA may name a folder of real files that cannot be published.
SKIP = $(if $(BOTH),,$(addprefix --skip ,$(1)))
test-rust: export RUST_TEST_THREADS ?= 4
test-rust:
	cargo test --locked --workspace -- $(call SKIP,$(ONLY_ON_POSTGRES))
	scripts/with-postgres $(SERVER_TESTS) --include-ignored --skip s3 $(call SKIP,$(ONLY_ON_SQLITE)) \
		$(if $(ENCAN_TEST_DATA),,--skip a_real_export)
	if [ -x target/tools/bin/weed ] || command -v weed >/dev/null; then scripts/with-s3 $(SERVER_TESTS) --ignored s3; \
	else echo "Left out the S3 test, which needs SeaweedFS's weed or micromamba on the PATH"; fi

## One short run of faults. The flags are those of the tests, so nothing is built twice.
test-chaos:
	cargo build --locked --workspace --bins --tests
	target/debug/encan-chaos --short

## The browser tests drive the production build, served by the binary that test-rust built.
test-web: $(NODE_MODULES)
	$(WEB) test
	$(WEB) build
	$(WEB) e2e

## A browser that loses its node, through config/nginx.conf. It needs nginx and openssl.
test-cluster: $(NODE_MODULES)
	cargo build --locked --workspace --bins --tests
	$(WEB) build
	scripts/with-postgres $(WEB) e2e-cluster

## Every page in French and German at both widths: axe, the console, and screenshots in web/test-results/tour.
test-pages: $(NODE_MODULES)
	cargo build --locked --workspace --bins --tests
	$(WEB) build
	$(WEB) e2e-tour

format: $(NODE_MODULES)
	cargo fmt --all
	$(WEB) format
	$(call BIOME_ELSEWHERE,--write)

## Rewrites docs/openapi.json and the site's types from the server's routes.
api: $(NODE_MODULES)
	ENCAN_UPDATE_OPENAPI=1 cargo test --workspace --test server the_committed_openapi_document
	$(WEB) api-types

## The demo on port 8080, behind Vite with hot reload.
dev: $(NODE_MODULES)
	cargo build --package encan
	target/debug/encan serve --demo & trap "kill $$! 2>/dev/null" EXIT INT TERM; $(WEB) dev

## Encan against the write() floor, Bun and Socket.IO. Pass flags as ARGS="--rounds 3".
## Without flags, it goes on to time a thousand buying plans.
bench:
	npm --prefix loadtest/peers ci
	cargo build --locked --release --workspace
	target/release/encan-loadtest bench $(ARGS); missed=$$?; \
	$(if $(ARGS),,target/release/encan-loadtest plans &&) exit $$missed

## Search on 100,000 and on 1,000,000 lots, with bids meanwhile.
bench-search:
	cargo bench --locked --workspace --bench search

## A seller's table on 5,000 and on 50,000 lots, its exports, and bids during an action on them all.
bench-table:
	cargo bench --locked --workspace --bench table

## The awards and invoices of 20,000 lots that close together.
bench-awards:
	cargo bench --locked --workspace --bench awards

## Twenty seeded runs of faults against three nodes. Pass flags as ARGS="--help".
chaos: tools
	cargo build --locked --release --workspace
	target/release/encan-chaos $(or $(ARGS),--seeds 1..=20)

## An archive in target/dist with both programs, the example settings and the docs.
dist: export ENCAN_SKIP_SITE = 0
dist:
	cargo build --locked --release --workspace
	scripts/pack-release
