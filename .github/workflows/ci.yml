name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, set-up installs the three browsers itself.
    container: rust:1.96-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/stillwater
            target
          key: rust-${{ hashFiles('Cargo.lock') }}
      - run: rustup component add clippy rustfmt
      - run: git config --global --add safe.directory '*'
      # Provenance needs it, and the tarball must not change once it is tested.
      - run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: bash .ci/run
        env:
          # Where GitHub Pages serves a project's site.
          SITE_ROOT: /${{ github.event.repository.name }}/
      - run: npm pack --ignore-scripts
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: "*.tgz"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: demo/dist

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/download-artifact@v4
        with:
          name: package
      - name: Publish the tested tarball, whose version must be the tag's
        run: |
          registry=$(npm config get registry)
          [ -z "$NODE_AUTH_TOKEN" ] || npm config set "${registry#https:}:_authToken" "$NODE_AUTH_TOKEN"
          npm publish "./stillwater-elements-${GITHUB_REF_NAME#v}.tgz" --provenance --access public
        env:
          # Only the first release needs it, since a trusted publisher can be named only for a package that exists.
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

  deploy:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
