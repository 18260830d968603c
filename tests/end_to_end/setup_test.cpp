#include "tests/support/desktop/process.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace tumblegrid {
namespace setup_script {

using testing::HasSubstr;

/// Sets up on a pretended system that has nothing installed, and offers this version of fmt.
Exit setUpWithFmt(const std::string& version) {
    const TempFolder system;
    for (const auto& [name, script] : std::map<std::string, std::string>{
             {"dpkg-query", ":"},
             {"sudo", R"("$@")"},
             {"apt-get", R"(case "$*" in *"install -y"*) echo installing; exit 1; esac)"},
             {"apt-cache", R"(case "$*" in *fmt*) echo "  Candidate: )" + version +
                               R"(";; *) echo "  Candidate: 1:99"; esac)"}})
        permissions(system.write(name, "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
    return Process({"bash", "-c", "source ../packaging/setup.sh; install_packages play"},
                   {{"PATH", system.path().string() + ':' + std::getenv("PATH")}}, TUMBLEGRID_TESTS_DIR)
        .wait();
}

TEST(SettingUp, StopsBeforeItInstallsAnythingIfAPackageIsTooOld) {
    const Exit old = setUpWithFmt("8.1.1+ds1-2");
    EXPECT_EQ(old.status, 1);
    EXPECT_THAT(old.err, HasSubstr("libfmt-dev is 8.1.1, and 9 or later is needed"));
    EXPECT_THAT(old.err, testing::Not(HasSubstr("installing")));
    EXPECT_THAT(setUpWithFmt("10.1.1+ds1-4").err, HasSubstr("installing"));
}

} // namespace setup_script
} // namespace tumblegrid
