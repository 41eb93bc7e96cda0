# The manual as it lies in the repository, so that the links between its pages hold.
function(install_manual folder)
  file(GLOB front_pages "${PROJECT_SOURCE_DIR}/README*.md")
  install(FILES ${front_pages} "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${folder}")
  install(FILES "${PROJECT_SOURCE_DIR}/assets/fonts/LICENSE" DESTINATION "${folder}/assets/fonts")
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/rules" "${PROJECT_SOURCE_DIR}/examples"
          DESTINATION "${folder}")
endfunction()
