analyzer:
  language: {strict-casts: true, strict-inference: true, strict-raw-types: true}
formatter: {page_width: 120}
linter:
  rules:
    - annotate_overrides
    - avoid_dynamic_calls
    - await_only_futures
    - camel_case_types
    - cancel_subscriptions
    - curly_braces_in_flow_control_structures
    - directives_ordering
    - empty_catches
    - non_constant_identifier_names
    - prefer_final_locals
    - prefer_single_quotes
    - unawaited_futures
    - use_rethrow_when_possible
