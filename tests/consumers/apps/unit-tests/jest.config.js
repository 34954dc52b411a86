export default {
  testMatch: ["**/*.jest.cjs"],
  testEnvironment: "jsdom",
  transformIgnorePatterns: ["/node_modules/(?!stillwater-elements/)"],
};
